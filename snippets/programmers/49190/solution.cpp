// 방의 개수: 새 선으로 이미 지난 점에 닿을 때마다 방이 하나 생긴다.
#include <set>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

// 위쪽부터 시계 방향이다.
const int DR[] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[] = {0, 1, 1, 1, 0, -1, -1, -1};

int solution(vector<int> arrows) {
    int r = 0, c = 0;
    set<pair<int, int>> points;
    set<tuple<int, int, int>> lines;  // (행, 열, 나가는 방향)
    points.insert({r, c});
    int rooms = 0;
    for (int d : arrows) {
        // 두 걸음으로 나누면 대각선의 교차점도 정수 좌표가 된다.
        for (int half = 0; half < 2; half++) {
            // --8<-- [start:step]
            int nr = r + DR[d], nc = c + DC[d];
            if (points.count({nr, nc}) && !lines.count({r, c, d})) {
                rooms++;
            }
            points.insert({nr, nc});
            lines.insert({r, c, d});
            lines.insert({nr, nc, (d + 4) % 8});
            // --8<-- [end:step]
            r = nr;
            c = nc;
        }
    }
    return rooms;
}
