#include <string>
using namespace std;

string solution(string number, int k) {
    int length = number.size() - k; // k를 줄이기 전에 구해 둔다.
    string stack;
    for (char digit : number) {
        while (k > 0 && !stack.empty() && stack.back() < digit) {
            // --8<-- [start:erase]
            stack.pop_back();
            k--;
            // --8<-- [end:erase]
        }
        // --8<-- [start:keep]
        stack.push_back(digit);
        // --8<-- [end:keep]
    }
    // --8<-- [start:cut]
    string answer = stack.substr(0, length);
    // --8<-- [end:cut]
    return answer;
}
