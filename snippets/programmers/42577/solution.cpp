#include <algorithm>
#include <string>
#include <vector>
using namespace std;

bool solution(vector<string> phone_book) {
    // --8<-- [start:sort]
    sort(phone_book.begin(), phone_book.end());
    // --8<-- [end:sort]
    for (int i = 1; i < (int)phone_book.size(); i++) {
        // --8<-- [start:compare]
        const string& before = phone_book[i - 1];
        if (phone_book[i].substr(0, before.size()) == before) {
            return false;
        }
        // --8<-- [end:compare]
    }
    return true;
}
