// 두 포인터: 양 끝에서 좁히기와 같은 방향으로 밀기.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

// --8<-- [start:pair]
// 합이 target인 두 수. 없으면 빈 배열이다.
vector<int> findPair(const vector<int>& a, int target) {
    // a는 오름차순이어야 한다.
    int left = 0, right = (int)a.size() - 1;
    while (left < right) {
        long long total = (long long)a[left] + a[right];
        // --8<-- [start:compare]
        if (total == target) return {a[left], a[right]};
        if (total < target) left++;
        else right--;
        // --8<-- [end:compare]
    }
    return {};
}
// --8<-- [end:pair]

// --8<-- [start:window]
int longestDistinct(const vector<int>& a) {
    // 값마다 구간에 몇 개 들어 있는지 센다.
    unordered_map<int, int> inside;
    int best = 0, left = 0;
    for (int right = 0; right < (int)a.size(); right++) {
        int x = a[right];
        // --8<-- [start:slide]
        inside[x]++;
        // 겹칠 수 있는 값은 방금 넣은 x뿐이다.
        while (inside[x] > 1) {
            inside[a[left]]--;
            left++;
        }
        best = max(best, right - left + 1);
        // --8<-- [end:slide]
    }
    return best;
}
// --8<-- [end:window]

// --8<-- [start:fixed]
long long bestWindow(const vector<int>& a, int k) {
    // k는 1 이상이고 배열의 길이 이하다.
    long long total = 0;
    for (int i = 0; i < k; i++) total += a[i];
    long long best = total;
    for (int right = k; right < (int)a.size(); right++) {
        // 하나가 들어오고, k칸 앞의 하나가 나간다.
        total += a[right];
        total -= a[right - k];
        best = max(best, total);
    }
    return best;
}
// --8<-- [end:fixed]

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
    int target, k;
    cin >> target >> k;
    vector<int> sorted = a;
    sort(sorted.begin(), sorted.end());
    show(findPair(sorted, target));
    cout << longestDistinct(a) << ' ' << bestWindow(a, k) << '\n';
}
