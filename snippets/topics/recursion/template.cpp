// 재귀와 분할 정복: 하나씩 줄이는 재귀와 반으로 나누는 재귀.
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:digit_sum]
// 0 이상인 n의 각 자리 숫자의 합.
int digitSum(int n) {
    if (n < 10) {
        // --8<-- [start:base]
        return n;
        // --8<-- [end:base]
    }
    // --8<-- [start:shrink]
    int rest = digitSum(n / 10);
    // --8<-- [end:shrink]
    // --8<-- [start:add]
    return rest + n % 10;
    // --8<-- [end:add]
}
// --8<-- [end:digit_sum]

// --8<-- [start:merge]
vector<int> merge(const vector<int>& a, const vector<int>& b) {
    vector<int> merged;
    size_t i = 0, j = 0;
    while (i < a.size() && j < b.size()) {
        // 남은 최솟값은 둘 중 한쪽의 맨 앞이다.
        if (a[i] <= b[j]) merged.push_back(a[i++]);
        else merged.push_back(b[j++]);
    }
    // 한쪽은 바닥났고 다른 쪽은 정렬되어 있다.
    while (i < a.size()) merged.push_back(a[i++]);
    while (j < b.size()) merged.push_back(b[j++]);
    return merged;
}
// --8<-- [end:merge]

// --8<-- [start:merge_sort]
// items를 정렬한 새 배열. merge는 이 함수보다 위에 둔다.
vector<int> mergeSort(const vector<int>& items) {
    // 빈 배열도 여기서 멈춰야 한다.
    if (items.size() <= 1) return items;
    // --8<-- [start:divide]
    auto mid = items.begin() + items.size() / 2;
    vector<int> left = mergeSort(vector<int>(items.begin(), mid));
    // --8<-- [end:divide]
    vector<int> right = mergeSort(vector<int>(mid, items.end()));
    // --8<-- [start:combine]
    return merge(left, right);
    // --8<-- [end:combine]
}
// --8<-- [end:merge_sort]

// --8<-- [start:deep]
long long sumTo(int n) {
    if (n == 0) return 0;
    return n + sumTo(n - 1);
}
// --8<-- [end:deep]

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
    vector<int> items = readInts();
    cout << digitSum(items[0]) << '\n';
    show(mergeSort(items));
    cout << sumTo(items[0]) << '\n';
}
