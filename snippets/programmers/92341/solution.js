function toMinutes(time) {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

function charge(fees, minutes) {
  const [baseTime, baseFee, unitTime, unitFee] = fees;
  const extra = Math.max(0, minutes - baseTime);
  // JavaScript의 /는 소수를 버리지 않으므로 그대로 올림하면 된다.
  return baseFee + Math.ceil(extra / unitTime) * unitFee;
}

function solution(fees, records) {
  const entered = new Map();
  const total = new Map();
  for (const record of records) {
    const [time, car, action] = record.split(" ");
    if (action === "IN") {
      entered.set(car, toMinutes(time));
    } else {
      const stay = toMinutes(time) - entered.get(car);
      total.set(car, (total.get(car) || 0) + stay);
      entered.delete(car);
    }
  }
  for (const [car, start] of entered) {
    // 아직 남아 있는 차는 23:59에 나간 것으로 친다.
    const stay = toMinutes("23:59") - start;
    total.set(car, (total.get(car) || 0) + stay);
  }
  const cars = [...total.keys()].sort();
  return cars.map((car) => charge(fees, total.get(car)));
}
