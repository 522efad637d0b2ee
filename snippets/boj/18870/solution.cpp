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
    // 원래 순서가 필요하므로 복사본을 정렬한다.
    vector<int> ordered = values;
    sort(ordered.begin(), ordered.end());
    // unique는 이웃한 중복을 빼고 앞으로 모은다. 남은 꼬리는 지운다.
    ordered.erase(unique(ordered.begin(), ordered.end()), ordered.end());
    // 값으로 인덱스를 바로 찾도록 적어 둔다.
    unordered_map<int, int> rank;
    rank.reserve(ordered.size());
    for (int i = 0; i < (int)ordered.size(); i++) {
        rank[ordered[i]] = i;
    }
    for (int value : values) {
        cout << rank[value] << ' ';
    }
    cout << '\n';
}
