// visited를 복사해서 넘긴다.
#include <vector>
using namespace std;

void dfs(const vector<vector<int>>& computers, vector<bool> visited, int v) {
    int n = computers.size();
    visited[v] = true;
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
        if (!visited[start]) {
            count++;
            dfs(computers, visited, start);
        }
    }
    return count;
}
