// 플로이드: 거쳐도 되는 도시를 하나씩 늘린다.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// 9,900,000보다 크고, 둘을 더해도 int에 들어간다.
const int INF = 100000000;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    // --8<-- [start:read_costs]
    vector<vector<int>> dist(n + 1, vector<int>(n + 1, INF));
    for (int i = 1; i <= n; i++) {
        dist[i][i] = 0;
    }
    for (int i = 0; i < m; i++) {
        int a, b, c;
        cin >> a >> b >> c;
        // --8<-- [start:direct]
        // 같은 구간의 노선이 여럿일 수 있다.
        dist[a][b] = min(dist[a][b], c);
        // --8<-- [end:direct]
    }
    // --8<-- [end:read_costs]

    // --8<-- [start:floyd]
    // k - 1단계의 표가 다 있어야 k단계를 구하므로 k가 맨 바깥이다.
    for (int k = 1; k <= n; k++) {
        // --8<-- [start:stage]
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                dist[i][j] = min(dist[i][j], dist[i][k] + dist[k][j]);
            }
        }
        // --8<-- [end:stage]
    }
    // --8<-- [end:floyd]

    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            cout << (dist[i][j] == INF ? 0 : dist[i][j]);
            cout << (j < n ? ' ' : '\n');
        }
    }
}
