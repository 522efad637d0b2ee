// 정렬: 삽입 정렬, 정렬 기준, 정렬한 뒤 이웃끼리 비교하기.
#include <algorithm>
#include <functional>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:insertion]
void insertionSort(vector<int>& a) {
    for (int i = 1; i < (int)a.size(); i++) {
        // --8<-- [start:insert]
        // 왼쪽 이웃이 더 큰 동안 자리를 바꾼다.
        int j = i;
        while (j > 0 && a[j - 1] > a[j]) {
            swap(a[j - 1], a[j]);
            j--;
        }
        // --8<-- [end:insert]
    }
}
// --8<-- [end:insertion]

// --8<-- [start:compare]
struct Student {
    string name;
    int score;
};

// a가 앞이어야 할 때만 true다.
bool compare(const Student& a, const Student& b) {
    if (a.score != b.score) return a.score > b.score;
    return a.name < b.name;
}
// --8<-- [end:compare]

// --8<-- [start:rank]
void rankStudents(vector<Student>& students) {
    sort(students.begin(), students.end(), compare);
}
// --8<-- [end:rank]

// --8<-- [start:rows]
void sortRows(vector<vector<int>>& rows) {
    // 1번 칸이 작은 순, 같으면 0번 칸이 작은 순.
    sort(rows.begin(), rows.end(), [](const auto& a, const auto& b) {
        if (a[1] != b[1]) return a[1] < b[1];
        return a[0] < b[0];
    });
}
// --8<-- [end:rows]

// --8<-- [start:descending]
vector<int> descending(vector<int> values) {
    sort(values.begin(), values.end(), greater<int>());
    return values;
}
// --8<-- [end:descending]

// --8<-- [start:gap]
// a에는 수가 둘 이상 있다.
int smallestGap(vector<int> a) {
    sort(a.begin(), a.end());
    int best = a[1] - a[0];
    for (int i = 2; i < (int)a.size(); i++) {
        best = min(best, a[i] - a[i - 1]);
    }
    return best;
}
// --8<-- [end:gap]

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
    // --8<-- [start:read]
    vector<int> a = readInts();
    // --8<-- [end:read]
    cout << smallestGap(a) << '\n';
    show(descending(a));
    insertionSort(a);
    show(a);
    int n;
    cin >> n;
    vector<Student> students(n);
    vector<vector<int>> rows;
    for (int i = 0; i < n; i++) {
        cin >> students[i].name >> students[i].score;
        rows.push_back({i, students[i].score});
    }
    rankStudents(students);
    sortRows(rows);
    for (int i = 0; i < n; i++) {
        cout << students[i].name << ' ' << rows[i][0] << '\n';
    }
}
