#include <cctype>
#include <string>
using namespace std;

bool solution(string s) {
    int p_count = 0;
    int y_count = 0;
    for (char letter : s) {
        letter = tolower(letter);
        // --8<-- [start:count]
        if (letter == 'p') {
            p_count++;
        } else if (letter == 'y') {
            y_count++;
        }
        // --8<-- [end:count]
    }
    return p_count == y_count;
}
