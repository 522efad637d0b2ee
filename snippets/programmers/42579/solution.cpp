#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

vector<int> solution(vector<string> genres, vector<int> plays) {
    // []는 없는 키를 0이나 빈 vector로 만들어 준다.
    unordered_map<string, int> total;
    unordered_map<string, vector<int>> songs;
    for (int i = 0; i < (int)genres.size(); i++) {
        // --8<-- [start:collect]
        total[genres[i]] += plays[i];
        songs[genres[i]].push_back(i);
        // --8<-- [end:collect]
    }

    // --8<-- [start:rank]
    vector<string> order;
    for (auto& [genre, sum] : total) order.push_back(genre);
    sort(order.begin(), order.end(), [&](const string& a, const string& b) {
        return total[a] > total[b];
    });
    // --8<-- [end:rank]
    vector<int> answer;
    for (const string& genre : order) {
        // --8<-- [start:pick]
        vector<int>& numbers = songs[genre];
        sort(numbers.begin(), numbers.end(), [&](int a, int b) {
            if (plays[a] != plays[b]) return plays[a] > plays[b];
            return a < b;
        });
        answer.push_back(numbers[0]);
        if (numbers.size() > 1) answer.push_back(numbers[1]);
        // --8<-- [end:pick]
    }
    return answer;
}
