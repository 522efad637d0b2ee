#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

vector<int> solution(vector<string> id_list, vector<string> report, int k) {
    // []는 없는 키를 빈 집합이나 0으로 만들어 준다.
    unordered_map<string, unordered_set<string>> reporters;
    unordered_map<string, int> mails;
    for (const string& line : report) {
        // --8<-- [start:collect]
        int space = line.find(' ');
        string sender = line.substr(0, space);
        string target = line.substr(space + 1);
        // 집합이므로 같은 신고는 한 번만 남는다.
        reporters[target].insert(sender);
        // --8<-- [end:collect]
    }
    for (const string& target : id_list) {
        // --8<-- [start:mail]
        if ((int)reporters[target].size() >= k) {
            for (const string& sender : reporters[target]) mails[sender]++;
        }
        // --8<-- [end:mail]
    }
    vector<int> answer;
    for (const string& user : id_list) answer.push_back(mails[user]);
    return answer;
}
