#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

bool solution(vector<string> phone_book) {
    unordered_set<string> numbers(phone_book.begin(), phone_book.end());
    for (const string& number : phone_book) {
        // 번호 전체는 자기 자신이므로 한 글자 모자란 데까지만 자른다.
        for (size_t length = 1; length < number.size(); length++) {
            if (numbers.count(number.substr(0, length))) {
                return false;
            }
        }
    }
    return true;
}
