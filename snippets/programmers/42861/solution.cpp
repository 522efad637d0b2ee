// 섬 연결하기: 싼 다리부터 보며, 다른 집합을 잇는 것만 놓는다.
#include <algorithm>
#include <vector>
using namespace std;

int find(const vector<int>& parent, int x) {
    // 섬이 100개뿐이어서 경로 압축은 하지 않는다.
    while (parent[x] != x) x = parent[x];
    return x;
}

bool cheaper(const vector<int>& x, const vector<int>& y) {
    return x[2] < y[2];
}

int solution(int n, vector<vector<int>> costs) {
    sort(costs.begin(), costs.end(), cheaper);
    vector<int> parent(n);
    for (int x = 0; x < n; x++) parent[x] = x;
    int total = 0;
    for (const vector<int>& bridge : costs) {
        int a = bridge[0], b = bridge[1], cost = bridge[2];
        // --8<-- [start:consider]
        int root_a = find(parent, a);
        int root_b = find(parent, b);
        if (root_a != root_b) {
            parent[root_b] = root_a;
            total += cost;
        }
        // --8<-- [end:consider]
    }
    return total;
}
