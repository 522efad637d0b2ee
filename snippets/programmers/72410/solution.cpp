#include <cctype>
#include <string>
using namespace std;

string solution(string new_id) {
    // --8<-- [start:lower]
    // 1단계
    for (char& letter : new_id) letter = tolower(letter);
    // --8<-- [end:lower]
    // --8<-- [start:keep]
    // 2단계
    string answer;
    for (char letter : new_id) {
        if (isalnum(letter)
            || letter == '-' || letter == '_' || letter == '.') {
            answer += letter;
        }
    }
    // --8<-- [end:keep]
    // --8<-- [start:merge]
    // 3단계
    while (answer.find("..") != string::npos) {
        answer.erase(answer.find(".."), 1);
    }
    // --8<-- [end:merge]
    // --8<-- [start:trim]
    // 4단계
    if (!answer.empty() && answer.front() == '.') answer.erase(0, 1);
    if (!answer.empty() && answer.back() == '.') answer.pop_back();
    // --8<-- [end:trim]
    // --8<-- [start:fill]
    // 5단계
    if (answer.empty()) answer = "a";
    // --8<-- [end:fill]
    // --8<-- [start:cut]
    // 6단계
    answer = answer.substr(0, 15);
    if (answer.back() == '.') answer.pop_back();
    // --8<-- [end:cut]
    // --8<-- [start:pad]
    // 7단계
    while (answer.size() < 3) answer += answer.back();
    // --8<-- [end:pad]
    return answer;
}
