// 유기농 배추: 이어진 배추를 한꺼번에 지우며 횟수를 센다.
#include <iostream>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
int width, height;
vector<vector<int>> field;

// --8<-- [start:erase]
void erase_patch(int y, int x) {
    // 0으로 지우는 것이 방문 처리다.
    field[y][x] = 0;
    for (int d = 0; d < 4; d++) {
        int ny = y + DR[d];
        int nx = x + DC[d];
        if (ny < 0 || ny >= height || nx < 0 || nx >= width) continue;
        if (field[ny][nx] == 1) erase_patch(ny, nx);
    }
}
// --8<-- [end:erase]

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        // --8<-- [start:plant]
        int k;
        cin >> width >> height >> k;
        field.assign(height, vector<int>(width, 0));
        for (int i = 0; i < k; i++) {
            int x, y;
            cin >> x >> y;
            // 입력은 x가 먼저, 인덱스는 y가 먼저다.
            field[y][x] = 1;
        }
        // --8<-- [end:plant]
        int count = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (field[y][x] == 1) {
                    // --8<-- [start:worm]
                    erase_patch(y, x);
                    count++;
                    // --8<-- [end:worm]
                }
            }
        }
        cout << count << '\n';
    }
}
