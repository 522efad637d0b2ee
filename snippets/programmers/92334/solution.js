function solution(id_list, report, k) {
    const reporters = new Map(id_list.map((user) => [user, new Set()]));
    const mails = new Map(id_list.map((user) => [user, 0]));
    for (const line of report) {
        const [sender, target] = line.split(" ");
        // 집합이므로 같은 신고는 한 번만 남는다.
        reporters.get(target).add(sender);
    }
    for (const target of id_list) {
        if (reporters.get(target).size >= k) {
            for (const sender of reporters.get(target)) {
                mails.set(sender, mails.get(sender) + 1);
            }
        }
    }
    return id_list.map((user) => mails.get(user));
}
