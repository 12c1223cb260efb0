#include "learners/text/bags.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace axiomat {

namespace {

template <typename Product>
float sumOverShared(const Bag& left, const Bag& right, const Product& product)
{
    float sum = 0;
    for (auto one = left.begin(), other = right.begin(); one != left.end() && other != right.end();) {
        if (one->first == other->first)
            sum += product(one->second, other->second);
        ++(one->first < other->first ? one : other);
    }
    return sum;
}

} // namespace

Bag unitBag(Bag entries)
{
    std::ranges::sort(entries);
    Bag bag;
    for (const auto& [key, weight] : entries) {
        if (bag.empty() || bag.back().first != key)
            bag.emplace_back(key, 0);
        bag.back().second += weight;
    }
    const float length = std::sqrt(cosine(bag, bag));
    for (auto& [key, weight] : bag)
        weight = length > 0 ? weight / length : 0;
    return bag;
}

std::vector<Bag> rarityBags(std::vector<std::vector<std::uint32_t>> lists)
{
    std::unordered_map<std::uint32_t, float> counts;
    for (std::vector<std::uint32_t>& list : lists) {
        std::ranges::sort(list);
        list.erase(std::unique(list.begin(), list.end()), list.end());
        for (const std::uint32_t key : list)
            ++counts[key];
    }
    std::vector<Bag> bags;
    for (const std::vector<std::uint32_t>& list : lists) {
        Bag bag;
        for (const std::uint32_t key : list)
            bag.emplace_back(key, std::sqrt(std::log(static_cast<float>(lists.size() + 1) / (counts[key] + 0.5F))));
        bags.push_back(unitBag(std::move(bag)));
    }
    return bags;
}

float cosine(const Bag& left, const Bag& right)
{
    return sumOverShared(left, right, [](float one, float other) { return one * other; });
}

float coverage(const Bag& covered, const Bag& other)
{
    return sumOverShared(covered, other, [](float own, float) { return own * own; });
}

} // namespace axiomat
