#include <algorithm>
#include <vector>
using namespace std;

bool used[8];
int best;

// --8<-- [start:explore]
void explore(const vector<vector<int>>& dungeons, int stamina, int count) {
    // --8<-- [start:record]
    // 어디서 막힐지 모르므로 호출마다 갱신한다.
    best = max(best, count);
    // --8<-- [end:record]
    for (int i = 0; i < (int)dungeons.size(); i++) {
        int need = dungeons[i][0], cost = dungeons[i][1];
        if (used[i] || stamina < need) continue;
        used[i] = true;
        explore(dungeons, stamina - cost, count + 1);
        used[i] = false;
    }
}
// --8<-- [end:explore]

int solution(int k, vector<vector<int>> dungeons) {
    best = 0;
    explore(dungeons, k, 0);
    return best;
}
