#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<vector<int>> sizes) {
    int width = 0;
    int height = 0;
    for (const vector<int>& card : sizes) {
        // --8<-- [start:fit]
        // 세워서 들어가는 명함은 눕혀도 들어간다.
        int long_side = max(card[0], card[1]);
        int short_side = min(card[0], card[1]);
        width = max(width, long_side);
        height = max(height, short_side);
        // --8<-- [end:fit]
    }
    return width * height;
}
