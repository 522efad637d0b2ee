// 단어마다 처음 나온 하나만 바꾼다.
#include <string>
using namespace std;

const string WORDS[] = {"zero", "one", "two",   "three", "four",
                        "five", "six", "seven", "eight", "nine"};

int solution(string s) {
    for (int digit = 0; digit < 10; digit++) {
        string word = WORDS[digit];
        if (s.find(word) != string::npos) {
            s.replace(s.find(word), word.size(), to_string(digit));
        }
    }
    return stoi(s);
}
