// 치킨 배달: 남길 치킨집 M개의 조합을 모두 해 본다.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

const int HOUSE = 1, SHOP = 2;
// 어떤 거리의 합보다도 큰 수.
const int INF = 1000000000;
vector<pair<int, int>> houses, shops, chosen;
int m;

// --8<-- [start:city_distance]
int city_distance() {
    int total = 0;
    for (auto [r, c] : houses) {
        // --8<-- [start:house]
        // 가장 가까운 치킨집은 집마다 새로 찾는다.
        int nearest = INF;
        for (auto [shop_r, shop_c] : chosen)
            nearest = min(nearest, abs(r - shop_r) + abs(c - shop_c));
        total += nearest;
        // --8<-- [end:house]
    }
    return total;
}
// --8<-- [end:city_distance]

// --8<-- [start:choose]
int choose(int start) {
    if ((int)chosen.size() == m) return city_distance();
    int best = INF;
    // 번호가 커지는 순서로만 골라야 같은 조합이 다시 나오지 않는다.
    for (int i = start; i < (int)shops.size(); i++) {
        chosen.push_back(shops[i]);
        best = min(best, choose(i + 1));
        chosen.pop_back();
    }
    return best;
}
// --8<-- [end:choose]

int main() {
    // --8<-- [start:read]
    int n;
    cin >> n >> m;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            int value;
            cin >> value;
            if (value == HOUSE) houses.push_back({r, c});
            if (value == SHOP) shops.push_back({r, c});
        }
    }
    // --8<-- [end:read]
    cout << choose(0) << '\n';
}
