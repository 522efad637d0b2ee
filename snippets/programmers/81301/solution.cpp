#include <string>
using namespace std;

// 인덱스가 그 단어의 숫자다.
const string WORDS[] = {"zero", "one", "two",   "three", "four",
                        "five", "six", "seven", "eight", "nine"};

int solution(string s) {
    for (int digit = 0; digit < 10; digit++) {
        // --8<-- [start:replace]
        string word = WORDS[digit];
        while (s.find(word) != string::npos) {
            s.replace(s.find(word), word.size(), to_string(digit));
        }
        // --8<-- [end:replace]
    }
    return stoi(s);
}
