// 할인 행사: 열흘짜리 구간을 하루씩 밀며 제품별 개수를 고친다.
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

const int DAYS = 10;

bool has_all(const vector<string>& want, const vector<int>& number,
             unordered_map<string, int>& inside) {
    for (int i = 0; i < (int)want.size(); i++) {
        if (inside[want[i]] < number[i]) return false;
    }
    return true;
}

int solution(vector<string> want, vector<int> number,
             vector<string> discount) {
    unordered_map<string, int> inside;
    int answer = 0;
    for (int right = 0; right < (int)discount.size(); right++) {
        // --8<-- [start:slide]
        inside[discount[right]]++;
        if (right >= DAYS) inside[discount[right - DAYS]]--;
        if (has_all(want, number, inside)) answer++;
        // --8<-- [end:slide]
    }
    return answer;
}
