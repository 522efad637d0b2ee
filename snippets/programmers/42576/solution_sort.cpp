#include <algorithm>
#include <string>
#include <vector>
using namespace std;

string solution(vector<string> participant, vector<string> completion) {
    sort(participant.begin(), participant.end());
    sort(completion.begin(), completion.end());
    for (int i = 0; i < (int)completion.size(); i++) {
        if (participant[i] != completion[i]) {
            return participant[i];
        }
    }
    // 끝까지 같았다면 짝이 없는 마지막 참가자가 답이다.
    return participant.back();
}
