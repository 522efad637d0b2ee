// 비트마스킹: 집합을 정수 하나로 나타낸다.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:members]
vector<int> members(int mask) {
    vector<int> found;
    for (int i = 0; (mask >> i) > 0; i++) {
        if (((mask >> i) & 1) == 1) found.push_back(i);
    }
    return found;
}
// --8<-- [end:members]

// --8<-- [start:subset_sums]
vector<long long> subsetSums(const vector<int>& values) {
    vector<long long> sums(1 << values.size());
    for (int mask = 1; mask < (int)sums.size(); mask++) {
        // --8<-- [start:extend]
        // 가장 높은 1의 자리
        int top = 31 - __builtin_clz(mask);
        // 원소를 빼면 더 작은 수라 이미 구했다.
        int rest = mask ^ (1 << top);
        sums[mask] = sums[rest] + values[top];
        // --8<-- [end:extend]
    }
    return sums;
}
// --8<-- [end:subset_sums]

// --8<-- [start:submasks]
vector<int> submasks(int mask) {
    vector<int> found;
    int sub = mask;
    while (sub > 0) {
        found.push_back(sub);
        // --8<-- [start:shrink]
        sub = (sub - 1) & mask;
        // --8<-- [end:shrink]
    }
    // 반복은 0에서 멈추니 공집합은 따로 넣는다.
    found.push_back(0);
    return found;
}
// --8<-- [end:submasks]

// --8<-- [start:assign]
int assign(const vector<vector<int>>& cost) {
    int n = cost.size();
    vector<int> best(1 << n);
    for (int mask = 1; mask < (1 << n); mask++) {
        // 일이 k개면 마지막 사람은 k - 1번이다.
        int person = __builtin_popcount(mask) - 1;
        best[mask] = 1000000000;  // 어떤 답보다도 큰 수
        for (int job : members(mask)) { // 그가 맡은 일
            int rest = best[mask ^ (1 << job)];
            best[mask] = min(best[mask], rest + cost[person][job]);
        }
    }
    return best[(1 << n) - 1];
}
// --8<-- [end:assign]

vector<int> readInts() {
    string line;
    getline(cin >> ws, line);
    istringstream words(line);
    vector<int> a;
    for (int x; words >> x;) a.push_back(x);
    return a;
}

template <typename T>
void show(const vector<T>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    vector<int> values = readInts();
    string bits;
    cin >> bits;
    int mask = stoi(bits, nullptr, 2);
    show(subsetSums(values));
    show(members(mask));
    show(submasks(mask));
    vector<vector<int>> cost(readInts()[0]);
    for (auto& row : cost) row = readInts();
    cout << assign(cost) << '\n';
}
