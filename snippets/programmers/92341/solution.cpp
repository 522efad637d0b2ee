#include <algorithm>
#include <map>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

int to_minutes(const string& time) {
    return stoi(time.substr(0, 2)) * 60 + stoi(time.substr(3));
}

int charge(const vector<int>& fees, int minutes) {
    int base_time = fees[0], base_fee = fees[1];
    int unit_time = fees[2], unit_fee = fees[3];
    int extra = max(0, minutes - base_time);
    // 단위 시간에서 1분이라도 넘으면 한 단위를 더 낸다(올림).
    int units = (extra + unit_time - 1) / unit_time;
    return base_fee + units * unit_fee;
}

vector<int> solution(vector<int> fees, vector<string> records) {
    unordered_map<string, int> entered;
    // map은 키가 작은 것부터 순회한다.
    map<string, int> total;
    for (const string& record : records) {
        // --8<-- [start:record]
        istringstream words(record);
        string time, car, action;
        words >> time >> car >> action;
        if (action == "IN") {
            entered[car] = to_minutes(time);
        } else {
            total[car] += to_minutes(time) - entered[car];
            entered.erase(car);
        }
        // --8<-- [end:record]
    }
    for (const auto& [car, start] : entered) {
        // --8<-- [start:close]
        // 아직 남아 있는 차는 23:59에 나간 것으로 친다.
        total[car] += to_minutes("23:59") - start;
        // --8<-- [end:close]
    }
    vector<int> answer;
    for (const auto& [car, minutes] : total) {
        // --8<-- [start:bill]
        answer.push_back(charge(fees, minutes));
        // --8<-- [end:bill]
    }
    return answer;
}
