#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

vector<string> solution(vector<string> record) {
    unordered_map<string, string> nickname;
    for (const string& line : record) {
        // --8<-- [start:name]
        istringstream words(line);
        string action, id;
        words >> action >> id;
        // Leave에는 닉네임이 없다. 나머지 둘은 앞의 닉네임을 덮어쓴다.
        if (action != "Leave") {
            words >> nickname[id];
        }
        // --8<-- [end:name]
    }
    vector<string> answer;
    for (const string& line : record) {
        // --8<-- [start:message]
        istringstream words(line);
        string action, id;
        words >> action >> id;
        if (action == "Enter") {
            answer.push_back(nickname[id] + "님이 들어왔습니다.");
        } else if (action == "Leave") {
            answer.push_back(nickname[id] + "님이 나갔습니다.");
        }
        // --8<-- [end:message]
    }
    return answer;
}
