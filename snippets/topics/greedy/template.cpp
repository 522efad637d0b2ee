// 그리디: 정렬해서 고르기, 매번 다시 고르기, 통하지 않는 예.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:waiting]
long long totalWait(const vector<int>& order) {
    long long clock = 0, total = 0;
    for (int time : order) {
        // 앞의 작업이 모두 끝날 때까지 기다린다.
        total += clock;
        clock += time;
    }
    return total;
}

long long leastWait(vector<int> times) {
    // 긴 작업이 앞서면 바꾸는 쪽이 이득이다.
    sort(times.begin(), times.end());
    return totalWait(times);
}
// --8<-- [end:waiting]

// --8<-- [start:merge_cost]
long long mergeCost(const vector<int>& sizes) {
    vector<long long> piles(sizes.begin(), sizes.end());
    long long cost = 0;
    while (piles.size() > 1) {
        // 가장 작은 둘을 맨 뒤로 보내 합친다.
        sort(piles.rbegin(), piles.rend());
        long long smallest = piles.back();
        piles.pop_back();
        // 합친 더미도 다음 선택의 후보다.
        piles.back() += smallest;
        cost += piles.back();
    }
    return cost;
}
// --8<-- [end:merge_cost]

// --8<-- [start:pay]
// 큰 동전부터 낸다. 최선이 아닐 수 있다.
vector<int> pay(vector<int> coins, int amount) {
    sort(coins.rbegin(), coins.rend());
    vector<int> paid;
    for (int coin : coins) {
        while (amount >= coin) {
            paid.push_back(coin);
            amount -= coin;
        }
    }
    return paid;
}
// --8<-- [end:pay]

// --8<-- [start:compare]
int fewest(const vector<int>& coins, int amount) {
    int best = amount;  // 모두 1원짜리로 낼 때
    for (int coin : coins) {
        if (coin > amount) continue;
        best = min(best, fewest(coins, amount - coin) + 1);
    }
    return best;
}

int firstFailure(const vector<int>& coins, int limit) {
    for (int amount = 1; amount <= limit; amount++) {
        int greedy = pay(coins, amount).size();
        if (greedy > fewest(coins, amount)) return amount;
    }
    return -1;  // limit까지는 반례가 없다.
}
// --8<-- [end:compare]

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
    vector<int> times = readInts(), coins = readInts();
    int amount;
    cin >> amount;
    cout << totalWait(times) << ' ' << leastWait(times) << ' ';
    cout << mergeCost(times) << '\n';
    show(pay(coins, amount));
    cout << firstFailure(coins, amount) << '\n';
}
