#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

string solution(vector<string> participant, vector<string> completion) {
    unordered_map<string, int> count;
    for (const string& name : participant) {
        // --8<-- [start:start]
        // 없는 키는 값이 0으로 만들어진 뒤에 늘어난다.
        count[name]++;
        // --8<-- [end:start]
    }
    for (const string& name : completion) {
        // --8<-- [start:finish]
        // 동명이인이 남았을 수 있으니 키를 지우지 않고 1만 뺀다.
        count[name]--;
        // --8<-- [end:finish]
    }
    // --8<-- [start:find]
    string answer;
    for (const auto& [name, left] : count) {
        if (left > 0) {
            answer = name;
        }
    }
    // --8<-- [end:find]
    return answer;
}
