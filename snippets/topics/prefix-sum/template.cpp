// 누적 합: 구간의 합, 합이 정해진 구간의 수, 구간에 더하기.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

// --8<-- [start:sums]
vector<long long> prefixSums(const vector<int>& a) {
    // p[i]는 앞에서부터 i개의 합이다.
    vector<long long> p(a.size() + 1);
    for (int i = 0; i < (int)a.size(); i++) p[i + 1] = p[i] + a[i];
    return p;
}

// --8<-- [start:range_sum]
long long rangeSum(const vector<long long>& p, int i, int j) {
    // 1부터 세어 i번째부터 j번째까지의 합
    return p[j] - p[i - 1];
}
// --8<-- [end:range_sum]
// --8<-- [end:sums]

// --8<-- [start:count]
long long countRanges(const vector<int>& a, long long s) {
    // 앞서 나온 누적 합마다 나온 횟수
    unordered_map<long long, int> seen;
    long long count = 0;
    for (long long total : prefixSums(a)) {
        // 빈 구간을 세지 않게 먼저 찾는다.
        count += seen[total - s];
        seen[total]++;
    }
    return count;
}
// --8<-- [end:count]

// --8<-- [start:add]
// --8<-- [start:add_ranges]
vector<long long> addRanges(int n, const vector<vector<int>>& updates) {
    // 1부터 세고, j + 1이 n + 1일 수 있다.
    vector<long long> diff(n + 2);
    for (const auto& update : updates) {
        int i = update[0], j = update[1], value = update[2];
        // --8<-- [start:mark]
        diff[i] += value;
        diff[j + 1] -= value;
        // --8<-- [end:mark]
    }
    vector<long long> result(n);
    long long total = 0;
    for (int k = 1; k <= n; k++) {
        total += diff[k];
        result[k - 1] = total;
    }
    return result;
}
// --8<-- [end:add_ranges]
// --8<-- [end:add]

// --8<-- [start:sweep]
int maxOverlap(const vector<pair<int, int>>& spans) {
    vector<pair<int, int>> events;
    for (auto [start, end] : spans) {
        events.push_back({start, 1});
        events.push_back({end, -1});
    }
    // 시각이 같으면 끝(-1)이 시작(1)보다 먼저다.
    sort(events.begin(), events.end());
    int best = 0, active = 0;
    for (auto [time, change] : events) {
        active += change;
        best = max(best, active);
    }
    return best;
}
// --8<-- [end:sweep]

// --8<-- [start:rects]
vector<vector<long long>> addRects(
    int n, int m, const vector<vector<int>>& rects) {
    vector<vector<long long>> diff(n + 1, vector<long long>(m + 1));
    for (const auto& rect : rects) {
        int r1 = rect[0], c1 = rect[1], r2 = rect[2], c2 = rect[3];
        int value = rect[4];
        diff[r1][c1] += value;
        diff[r1][c2 + 1] -= value;
        diff[r2 + 1][c1] -= value;
        diff[r2 + 1][c2 + 1] += value;
    }
    for (int r = 0; r < n; r++) {
        for (int c = 1; c < m; c++) diff[r][c] += diff[r][c - 1];
    }
    for (int r = 1; r < n; r++) {
        for (int c = 0; c < m; c++) diff[r][c] += diff[r - 1][c];
    }
    diff.pop_back();
    for (auto& row : diff) row.pop_back();
    return diff;
}
// --8<-- [end:rects]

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
    vector<int> a = readInts();
    vector<long long> p = prefixSums(a);
    vector<vector<int>> updates(readInts()[0]);
    vector<pair<int, int>> spans;
    for (auto& update : updates) {
        update = readInts();
        cout << rangeSum(p, update[0], update[1]) << '\n';
        spans.push_back({update[0], update[1] + 1});
    }
    show(addRanges(a.size(), updates));
    cout << maxOverlap(spans) << '\n';
    cout << countRanges(a, readInts()[0]) << '\n';
    vector<int> head = readInts();
    vector<vector<int>> rects(head[2]);
    for (auto& rect : rects) rect = readInts();
    for (const auto& row : addRects(head[0], head[1], rects)) show(row);
}
