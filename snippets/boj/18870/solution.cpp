#include <algorithm>
#include <iostream>
#include <unordered_map>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> values(n);
    for (int& value : values) {
        cin >> value;
    }
    // --8<-- [start:sort]
    // 원래 순서가 필요하므로 복사본을 정렬한다.
    vector<int> ordered = values;
    sort(ordered.begin(), ordered.end());
    // unique는 이웃한 중복을 빼고 앞으로 모은다. 남은 꼬리는 지운다.
    ordered.erase(unique(ordered.begin(), ordered.end()), ordered.end());
    // --8<-- [end:sort]
    // --8<-- [start:rank]
    // 값으로 인덱스를 바로 찾도록 저장해 둔다.
    unordered_map<int, int> rank;
    rank.reserve(ordered.size());
    for (int i = 0; i < (int)ordered.size(); i++) {
        rank[ordered[i]] = i;
    }
    // --8<-- [end:rank]
    for (int value : values) {
        // --8<-- [start:replace]
        cout << rank[value] << ' ';
        // --8<-- [end:replace]
    }
    cout << '\n';
}
