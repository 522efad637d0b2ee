// 시간 복잡도: 같은 답을 내는 코드도 하는 일의 양은 다르다.
#include <algorithm>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:pairs]
int gapByPairs(const vector<int>& a) {
    int n = a.size(), best = 0;
    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++) {
            best = max(best, abs(a[i] - a[j]));
        }
    }
    return best;
}
// --8<-- [end:pairs]

// --8<-- [start:scan]
int gapByScan(const vector<int>& a) {
    int low = a[0], high = a[0];
    for (int x : a) {
        low = min(low, x);
        high = max(high, x);
    }
    return high - low;
}
// --8<-- [end:scan]

// --8<-- [start:halve]
int halvings(int n) {
    int count = 0;
    while (n > 1) {
        n /= 2;
        count++;
    }
    return count;
}
// --8<-- [end:halve]

vector<int> drainList(vector<int> items) {
    vector<int> order;
    while (!items.empty()) {
        // --8<-- [start:pop]
        order.push_back(items.front());
        items.erase(items.begin());  // 느리다.
        // --8<-- [end:pop]
    }
    return order;
}

vector<int> drainDeque(deque<int> items) {
    vector<int> order;
    while (!items.empty()) {
        order.push_back(items.front());
        items.pop_front();
    }
    return order;
}

vector<int> readInts() {
    string line;
    getline(cin >> ws, line);
    istringstream words(line);
    vector<int> a;
    for (int x; words >> x;) a.push_back(x);
    return a;
}

void show(const vector<int>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    vector<int> a = readInts();
    cout << gapByPairs(a) << ' ' << gapByScan(a) << '\n';
    cout << halvings(a[0]) << '\n';
    show(drainList(a));
    show(drainDeque(deque<int>(a.begin(), a.end())));
}
