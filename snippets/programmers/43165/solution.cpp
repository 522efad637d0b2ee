// 타겟 넘버: 수마다 더하는 경우와 빼는 경우로 나눈다.
#include <vector>
using namespace std;

// --8<-- [start:count]
// &가 없으면 호출할 때마다 numbers를 복사한다.
int count_ways(const vector<int>& numbers, int target, int i, int total) {
    // --8<-- [start:check]
    // 부호를 모두 정한 뒤에만 합을 확인한다.
    if (i == (int)numbers.size()) return total == target ? 1 : 0;
    // --8<-- [end:check]
    int plus = count_ways(numbers, target, i + 1, total + numbers[i]);
    int minus = count_ways(numbers, target, i + 1, total - numbers[i]);
    return plus + minus;
}
// --8<-- [end:count]

int solution(vector<int> numbers, int target) {
    return count_ways(numbers, target, 0, 0);
}
