#include <algorithm>
#include <vector>
using namespace std;

// 시계 방향으로 도는 순서인 오른쪽, 아래, 왼쪽, 위.
const int DR[] = {0, 1, 0, -1};
const int DC[] = {1, 0, -1, 0};

// &가 없으면 복사본만 돌리고 원래 격자는 그대로 남는다.
int rotate(vector<vector<int>>& grid, const vector<int>& query) {
    // --8<-- [start:pick]
    int r = query[0] - 1, c = query[1] - 1;
    int height = query[2] - query[0], width = query[3] - query[1];
    int moves[] = {width, height, width, height};
    int carry = grid[r][c];
    int smallest = carry;
    // --8<-- [end:pick]
    for (int d = 0; d < 4; d++) {
        for (int i = 0; i < moves[d]; i++) {
            // --8<-- [start:swap]
            r += DR[d];
            c += DC[d];
            swap(grid[r][c], carry);
            smallest = min(smallest, carry);
            // --8<-- [end:swap]
        }
    }
    return smallest;
}

vector<int> solution(int rows, int columns, vector<vector<int>> queries) {
    vector<vector<int>> grid(rows, vector<int>(columns));
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            grid[r][c] = r * columns + c + 1;
        }
    }
    vector<int> answer;
    for (const vector<int>& query : queries) {
        answer.push_back(rotate(grid, query));
    }
    return answer;
}
