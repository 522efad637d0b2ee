// 아기 상어: 한 마리를 먹을 때마다 BFS로 다음 먹이를 찾는다.
#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

const int SHARK = 9;
const int DR[] = {-1, 0, 0, 1};
const int DC[] = {0, -1, 1, 0};
int n;
int sea[20][20];

// --8<-- [start:find_fish]
vector<tuple<int, int, int>> find_fish(int size, int shark_r, int shark_c) {
    // 상어의 위치와 크기가 바뀌었으므로 거리는 매번 새로 구한다.
    vector<vector<int>> dist(n, vector<int>(n, -1));
    dist[shark_r][shark_c] = 0;
    queue<pair<int, int>> q;
    q.push({shark_r, shark_c});
    vector<tuple<int, int, int>> found;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            // 크기가 같은 물고기는 지나갈 수 있다.
            if (dist[nr][nc] != -1 || sea[nr][nc] > size) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
            // 0 < x < size라고 이어 쓰면 뜻이 달라진다.
            if (0 < sea[nr][nc] && sea[nr][nc] < size)
                found.push_back({dist[nr][nc], nr, nc});
        }
    }
    return found;
}
// --8<-- [end:find_fish]

// --8<-- [start:hunt]
int hunt(int r, int c) {
    // 상어는 좌표로만 기억한다. 9를 남겨 두면 큰 물고기로 보인다.
    sea[r][c] = 0;
    int size = 2, eaten = 0, seconds = 0;
    while (true) {
        // --8<-- [start:search]
        auto found = find_fish(size, r, c);
        if (found.empty()) return seconds;
        // --8<-- [end:search]
        // --8<-- [start:pick]
        // tuple은 앞에서부터 비교하므로 거리, 행, 열 순서로 고른다.
        auto [distance, nr, nc] = *min_element(found.begin(), found.end());
        r = nr;
        c = nc;
        // --8<-- [end:pick]
        seconds += distance;
        sea[r][c] = 0;
        eaten++;
        if (eaten == size) {
            size++;
            eaten = 0;
        }
    }
}
// --8<-- [end:hunt]

int main() {
    cin >> n;
    int shark_r = 0, shark_c = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            cin >> sea[r][c];
            if (sea[r][c] == SHARK) {
                shark_r = r;
                shark_c = c;
            }
        }
    }
    cout << hunt(shark_r, shark_c) << '\n';
}
