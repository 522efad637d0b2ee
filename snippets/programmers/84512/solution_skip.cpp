// --8<-- [start:skip]
#include <string>
using namespace std;

int solution(string word) {
    // 앞의 1, 2, 3, 4, 5글자가 정해진 묶음의 크기
    int sizes[] = {781, 156, 31, 6, 1};
    string vowels = "AEIOU";
    int order = 0;
    for (int i = 0; i < (int)word.size(); i++) {
        order += vowels.find(word[i]) * sizes[i] + 1;
    }
    return order;
}
// --8<-- [end:skip]
