// 정렬하지 않고 next_permutation을 돌린다.
#include <algorithm>
#include <vector>
using namespace std;

int solution(int k, vector<vector<int>> dungeons) {
    int best = 0;
    do {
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
