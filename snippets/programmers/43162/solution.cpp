#include <vector>
using namespace std;

// &가 있어야 모든 호출이 visited 하나를 함께 쓴다.
void dfs(const vector<vector<int>>& computers, vector<bool>& visited, int v) {
    int n = computers.size();
    // --8<-- [start:mark]
    visited[v] = true;
    // --8<-- [end:mark]
    // v번 행에서 값이 1인 열이 v의 이웃이다.
    for (int w = 0; w < n; w++) {
        if (computers[v][w] == 1 && !visited[w]) {
            dfs(computers, visited, w);
        }
    }
}

int solution(int n, vector<vector<int>> computers) {
    vector<bool> visited(n, false);
    int count = 0;
    for (int start = 0; start < n; start++) {
        // 앞선 탐색이 닿지 못했다면 새 네트워크다.
        if (!visited[start]) {
            count++;
            dfs(computers, visited, start);
        }
    }
    // --8<-- [start:solution]
    return count;
    // --8<-- [end:solution]
}
