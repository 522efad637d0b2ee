#include <algorithm>
#include <vector>
using namespace std;

int solution(int k, vector<vector<int>> dungeons) {
    int best = 0;
    // 사전순으로 첫 순서에서 시작해야 모든 순서가 나온다.
    sort(dungeons.begin(), dungeons.end());
    do {
        // 순서마다 처음 피로도에서 다시 시작한다.
        int stamina = k;
        int count = 0;
        for (const vector<int>& dungeon : dungeons) {
            int need = dungeon[0], cost = dungeon[1];
            if (stamina < need) {
                break;
            }
            stamina -= cost;
            count++;
        }
        best = max(best, count);
    } while (next_permutation(dungeons.begin(), dungeons.end()));
    return best;
}
