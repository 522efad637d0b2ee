#include <iostream>
#include <unordered_map>
using namespace std;

int main() {
    // 수를 100만 개까지 읽으므로 입출력을 빠르게 한다.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    unordered_map<int, int> count;
    // 넣는 도중에 표를 키우지 않도록 자리를 미리 잡는다.
    count.reserve(n);
    for (int i = 0; i < n; i++) {
        int card;
        cin >> card;
        // --8<-- [start:add]
        // []는 없는 키를 값 0으로 만들어 넣는다.
        count[card]++;
        // --8<-- [end:add]
    }
    int m;
    cin >> m;
    for (int i = 0; i < m; i++) {
        int x;
        cin >> x;
        // --8<-- [start:ask]
        // 묻기만 할 때는 키를 만들지 않는 find를 쓴다.
        auto found = count.find(x);
        cout << (found == count.end() ? 0 : found->second) << ' ';
        // --8<-- [end:ask]
    }
    cout << '\n';
}
