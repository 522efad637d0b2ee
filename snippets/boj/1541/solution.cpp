#include <iostream>
#include <sstream>
#include <string>
using namespace std;

int addUp(const string& group) {
    istringstream in(group);
    string number;
    int sum = 0;
    // getline은 셋째 인자로 준 글자 앞까지 읽는다.
    while (getline(in, number, '+')) sum += stoi(number);
    return sum;
}

int main() {
    string expression, group;
    cin >> expression;
    istringstream in(expression);

    // --8<-- [start:first]
    // 첫 묶음 앞에는 빼기가 없어 더할 수밖에 없다.
    getline(in, group, '-');
    int answer = addUp(group);
    // --8<-- [end:first]
    // --8<-- [start:rest]
    // 나머지는 괄호로 묶어 통째로 뺀다.
    while (getline(in, group, '-')) answer -= addUp(group);
    // --8<-- [end:rest]
    cout << answer << '\n';
}
