// 이분 탐색: 정렬된 배열에서 찾기와 답을 탐색하기.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:lower_bound]
// x 이상인 첫 칸. 없으면 배열의 길이다.
int lowerBound(const vector<int>& a, int x) {
    int low = 0, high = (int)a.size() - 1;
    int answer = a.size();
    while (low <= high) {
        int mid = (low + high) / 2;
        if (a[mid] >= x) {
            // --8<-- [start:go_left]
            // 저장해 두고, 더 왼쪽에도 있는지 본다.
            answer = mid;
            high = mid - 1;
            // --8<-- [end:go_left]
        } else {
            // --8<-- [start:go_right]
            low = mid + 1;
            // --8<-- [end:go_right]
        }
    }
    return answer;
}
// --8<-- [end:lower_bound]

// --8<-- [start:upper_bound]
// x보다 큰 첫 칸. 없으면 배열의 길이다.
int upperBound(const vector<int>& a, int x) {
    int low = 0, high = (int)a.size() - 1;
    int answer = a.size();
    while (low <= high) {
        int mid = (low + high) / 2;
        if (a[mid] > x) {
            answer = mid;
            high = mid - 1;
        } else {
            low = mid + 1;
        }
    }
    return answer;
}
// --8<-- [end:upper_bound]

// --8<-- [start:days]
long long daysNeeded(const vector<int>& books, long long pace) {
    long long days = 0;
    for (int pages : books) {
        // 올림한 몫. 한 쪽만 남아도 하루가 든다.
        days += (pages + pace - 1) / pace;
    }
    return days;
}
// --8<-- [end:days]

// --8<-- [start:pace]
long long slowestPace(const vector<int>& books, int days) {
    // low + high가 int를 넘을 수 있다.
    long long low = 1, high = *max_element(books.begin(), books.end());
    // 하루에 한 권씩 끝내는 속도는 언제나 된다.
    long long answer = high;
    while (low <= high) {
        long long mid = (low + high) / 2;
        if (daysNeeded(books, mid) <= days) {
            // 저장해 두고, 더 느려도 되는지 본다.
            answer = mid;
            high = mid - 1;
        } else {
            low = mid + 1;
        }
    }
    return answer;
}
// --8<-- [end:pace]

vector<int> readInts() {
    string line;
    getline(cin >> ws, line);
    istringstream words(line);
    vector<int> a;
    for (int x; words >> x;) a.push_back(x);
    return a;
}

int main() {
    vector<int> a = readInts();
    int x = readInts()[0];
    cout << lowerBound(a, x) << ' ' << upperBound(a, x) << '\n';
    vector<int> books = readInts();
    cout << slowestPace(books, readInts()[0]) << '\n';
}
