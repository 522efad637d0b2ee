// 스타트와 링크: 0번이 든 팀을 조합으로 고르고 점수 차를 잰다.
#include <algorithm>
#include <climits>
#include <cstdlib>
#include <iostream>
using namespace std;

int n;
int s[20][20];
bool picked[20];
int best = INT_MAX;

// --8<-- [start:score]
// side가 true면 고른 사람들의, false면 나머지의 점수다.
int score(bool side) {
    int total = 0;
    for (int i = 0; i < n; i++) {
        if (picked[i] != side) continue;
        for (int j = 0; j < n; j++) {
            if (picked[j] == side) total += s[i][j];
        }
    }
    return total;
}
// --8<-- [end:score]

// --8<-- [start:search]
void pick(int count, int start) {
    if (count == n / 2) {
        // --8<-- [start:measure]
        best = min(best, abs(score(true) - score(false)));
        // --8<-- [end:measure]
        return;
    }
    for (int i = start; i < n; i++) {
        picked[i] = true;
        pick(count + 1, i + 1);
        picked[i] = false;
    }
}
// --8<-- [end:search]

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) cin >> s[i][j];
    }
    // 두 팀을 맞바꿔도 차이는 같으니 0번은 고정한다.
    picked[0] = true;
    pick(1, 1);
    cout << best << '\n';
}
