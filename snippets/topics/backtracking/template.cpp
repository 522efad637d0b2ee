// 백트래킹: 고르고, 내려가고, 되돌린다.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:arrangements]
vector<vector<int>> found;
vector<int> path;
vector<bool> used;

void extend(int n, int m) {
    if ((int)path.size() == m) {
        found.push_back(path);  // 복사되어 들어간다.
        return;
    }
    for (int x = 0; x < n; x++) {
        if (used[x]) continue;
        // --8<-- [start:choose]
        used[x] = true;
        path.push_back(x);
        // --8<-- [end:choose]
        extend(n, m);
        // --8<-- [start:undo]
        path.pop_back();
        used[x] = false;
        // --8<-- [end:undo]
    }
}

// 0부터 n - 1까지에서 m개를 뽑은 순열.
vector<vector<int>> arrangements(int n, int m) {
    found.clear();
    used.assign(n, false);
    extend(n, m);
    return found;
}
// --8<-- [end:arrangements]

// --8<-- [start:subsets]
// --8<-- [start:pick]
void pick(const vector<int>& items, int target, int start, int total) {
    if (total == target) {
        // --8<-- [start:record]
        found.push_back(path);
        return;
        // --8<-- [end:record]
    }
    for (int i = start; i < (int)items.size(); i++) {
        if (total + items[i] > target) {
            // --8<-- [start:prune]
            // 뒤의 수는 더 커서 볼 것도 없다.
            break;
            // --8<-- [end:prune]
        }
        path.push_back(items[i]);
        pick(items, target, i + 1, total + items[i]);
        path.pop_back();
    }
}
// --8<-- [end:pick]

// 양수 items에서 합이 target인 조합.
vector<vector<int>> subsetsWithSum(vector<int> items, int target) {
    sort(items.begin(), items.end());
    found.clear();
    pick(items, target, 0, 0);
    return found;
}
// --8<-- [end:subsets]

// --8<-- [start:game]
// 지금 차례인 사람이 이길 수 있는가.
bool canWin(int stones) {
    for (int take = 1; take <= 2 && take <= stones; take++) {
        // 다음 호출은 상대의 차례다.
        if (!canWin(stones - take)) return true;
    }
    return false;
}
// --8<-- [end:game]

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
    int target;
    cin >> target;
    vector<int> numbers = readInts();
    int n = numbers.size();
    for (const auto& each : arrangements(n, 2)) show(each);
    for (const auto& each : subsetsWithSum(numbers, target)) show(each);
    cout << canWin(n) << '\n';
}
