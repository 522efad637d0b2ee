// 드래곤 커브: 방향의 목록을 늘린 뒤 그대로 걸으며 점을 찍는다.
#include <iostream>
#include <vector>
using namespace std;

// 좌표가 0부터 100까지라 점은 101개다.
const int SIZE = 101;
const int DX[] = {1, 0, -1, 0};
const int DY[] = {0, -1, 0, 1};
bool board[SIZE][SIZE];

vector<int> directions(int d, int g) {
    vector<int> ways = {d};
    while (g--) {
        // push_back은 반복자를 무효로 만들 수
        // 있으므로 인덱스로 거슬러 간다.
        int last = ways.size() - 1;
        for (int i = last; i >= 0; i--)
            ways.push_back((ways[i] + 1) % 4);
    }
    return ways;
}

void walk(int x, int y, const vector<int>& ways) {
    board[y][x] = true;
    for (int way : ways) {
        x += DX[way];
        y += DY[way];
        board[y][x] = true;
    }
}

int count_squares() {
    int count = 0;
    for (int y = 0; y < SIZE - 1; y++)
        for (int x = 0; x < SIZE - 1; x++)
            if (board[y][x] && board[y][x + 1]
                && board[y + 1][x]
                && board[y + 1][x + 1])
                count++;
    return count;
}

int main() {
    int n;
    cin >> n;
    while (n--) {
        int x, y, d, g;
        cin >> x >> y >> d >> g;
        walk(x, y, directions(d, g));
    }
    cout << count_squares() << '\n';
}
