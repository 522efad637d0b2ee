// 완전 탐색: 후보를 빠짐없이 만들어 하나씩 확인한다.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:count_pairs]
// 값의 합이 money인 두 물건을 고르는 방법의 수.
int countPairs(const vector<int>& prices, int money) {
    int n = prices.size(), count = 0;
    for (int i = 0; i < n; i++) {
        // j > i이면 같은 쌍을 두 번 세지 않는다.
        for (int j = i + 1; j < n; j++) {
            // --8<-- [start:check]
            if (prices[i] + prices[j] == money) count++;
            // --8<-- [end:check]
        }
    }
    return count;
}
// --8<-- [end:count_pairs]

// --8<-- [start:shortest_walk]
// 0에서 출발해 모든 집에 들르는 가장 짧은 거리.
int shortestWalk(vector<int> houses) {
    int best = 1e9;  // 어떤 답보다도 큰 수
    // 사전순으로 첫 순서에서 시작한다.
    sort(houses.begin(), houses.end());
    do {
        // 후보마다 처음부터 다시 잰다.
        int here = 0, walked = 0;
        for (int house : houses) {
            walked += abs(house - here);
            here = house;
        }
        best = min(best, walked);
    } while (next_permutation(houses.begin(), houses.end()));
    return best;
}
// --8<-- [end:shortest_walk]

// --8<-- [start:fairest_split]
// 짐을 두 가방에 나눌 때 무게 차이의 최솟값.
int fairestSplit(const vector<int>& weights) {
    int best = 1e9;
    for (int code = 0; code < (1 << weights.size()); code++) {
        int bags[2] = {0, 0};
        int rest = code;
        for (int weight : weights) {
            bags[rest % 2] += weight;
            rest /= 2;
        }
        best = min(best, abs(bags[0] - bags[1]));
    }
    return best;
}
// --8<-- [end:fairest_split]

vector<int> readInts() {
    string line;
    getline(cin >> ws, line);
    istringstream words(line);
    vector<int> a;
    for (int x; words >> x;) a.push_back(x);
    return a;
}

int main() {
    int money;
    cin >> money;
    cout << countPairs(readInts(), money) << '\n';
    cout << shortestWalk(readInts()) << '\n';
    cout << fairestSplit(readInts()) << '\n';
}
