#include <algorithm>
#include <string>
#include <vector>
using namespace std;

// 두 순서가 같으면 false여야 하므로 >=를 쓰지 않는다.
bool comesFirst(const string& a, const string& b) {
    return a + b > b + a;
}

string solution(vector<int> numbers) {
    // --8<-- [start:words]
    vector<string> words;
    for (int number : numbers) {
        words.push_back(to_string(number));
    }
    // --8<-- [end:words]
    // --8<-- [start:sort]
    sort(words.begin(), words.end(), comesFirst);
    // --8<-- [end:sort]
    // --8<-- [start:join]
    // 맨 앞이 0이면 모두 0이다.
    if (words[0] == "0") {
        return "0";
    }
    string answer;
    for (const string& word : words) {
        answer += word;
    }
    return answer;
    // --8<-- [end:join]
}
