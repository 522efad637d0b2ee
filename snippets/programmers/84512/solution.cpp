#include <algorithm>
#include <string>
#include <vector>
using namespace std;

vector<string> words;

void collect(const string& prefix) {
    // 단어는 자신으로 시작하는 더 긴 단어보다 앞이다.
    words.push_back(prefix);
    if (prefix.size() == 5) return;
    for (char vowel : string("AEIOU")) collect(prefix + vowel);
}

int solution(string word) {
    words.clear();
    // 빈 문자열이 0번 칸에 들어가므로 A가 1번이다.
    collect("");
    return find(words.begin(), words.end(), word) - words.begin();
}
