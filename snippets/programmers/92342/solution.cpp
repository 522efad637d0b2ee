#include <vector>
using namespace std;

vector<int> shots, best;
int best_gap;

bool has_more_low_shots() {
    for (int i = 10; i >= 0; i--) {
        if (shots[i] != best[i]) return shots[i] > best[i];
    }
    return false;
}

void dfs(const vector<int>& info, int i, int left, int gap) {
    if (i == 10) {
        // 남은 화살은 모두 0점에 쏜다.
        shots[10] = left;
        if (gap <= 0 || gap < best_gap) return;
        if (gap > best_gap || has_more_low_shots()) {
            // --8<-- [start:keep]
            best = shots;
            best_gap = gap;
            // --8<-- [end:keep]
        }
        return;
    }
    int score = 10 - i;
    int need = info[i] + 1;
    if (need <= left) {
        shots[i] = need;
        dfs(info, i + 1, left - need, gap + score);
        shots[i] = 0;
    }
    // 포기한 칸은 어피치가 맞혔을 때만 어피치의 점수가 된다.
    int lost = info[i] > 0 ? score : 0;
    dfs(info, i + 1, left, gap - lost);
}

vector<int> solution(int n, vector<int> info) {
    shots.assign(11, 0);
    best = {-1};
    best_gap = 0;
    dfs(info, 0, n, 0);
    return best;
}
