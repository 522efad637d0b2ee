// 단어 변환: 한 글자만 다른 단어를 이웃으로 보고 BFS를 한다.
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

bool is_neighbor(const string& a, const string& b) {
    int different = 0;
    for (size_t i = 0; i < a.size(); i++) {
        if (a[i] != b[i]) different++;
    }
    return different == 1;
}

int solution(string begin, string target, vector<string> words) {
    // --8<-- [start:begin]
    // 거리를 저장하는 것이 방문 처리를 겸한다.
    unordered_map<string, int> dist;
    queue<string> q;
    dist[begin] = 0;
    q.push(begin);
    // --8<-- [end:begin]
    while (!q.empty()) {
        // --8<-- [start:visit]
        string word = q.front();
        q.pop();
        if (word == target) return dist[word];
        for (const string& other : words) {
            if (dist.count(other) == 0 && is_neighbor(word, other)) {
                dist[other] = dist[word] + 1;
                q.push(other);
            }
        }
        // --8<-- [end:visit]
    }
    // 목록에 없거나, 있어도 닿지 못했다.
    return 0;
}
