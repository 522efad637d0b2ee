// 요세푸스 문제: 나갈 사람의 인덱스를 나머지로 계산한다.
#include <iostream>
#include <vector>
using namespace std;

// --8<-- [start:josephus]
vector<int> josephus(int n, int k) {
    vector<int> people, order;
    for (int person = 1; person <= n; person++) people.push_back(person);
    // 세기 시작할 사람의 인덱스
    int at = 0;
    while (!people.empty()) {
        at = (at + k - 1) % people.size();
        order.push_back(people[at]);
        // 지우면 다음 사람이 at 자리로 당겨진다.
        people.erase(people.begin() + at);
    }
    return order;
}
// --8<-- [end:josephus]

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> order = josephus(n, k);
    cout << '<';
    for (int i = 0; i < n; i++) cout << order[i] << (i < n - 1 ? ", " : ">\n");
}
