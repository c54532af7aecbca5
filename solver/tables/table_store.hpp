#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

namespace cubelens {

struct TableName {
    std::string_view name;
    std::uint64_t version;  ///< Raise it whenever the table's layout or meaning changes.
};

/// Hears the share of a long build that is done, from any thread.
using ProgressReport = std::function<void(double)>;

/// Where the solver keeps its tables. This one keeps nothing: it builds each table in memory.
class TableStore {
public:
    /// Fills zeroed memory.
    using Build = std::function<void(void*)>;

    virtual ~TableStore() = default;

    /// The table, from the start of a page. A store that keeps tables must verify each one that it loads: no replay can
    /// confirm that an answer is the shortest, or that there is none.
    virtual std::shared_ptr<const void> load(const TableName& table, std::size_t bytes, const Build& build);
    virtual bool has(std::string_view /*name*/) const { return false; }

protected:
    /// Not yet zeroed.
    static std::shared_ptr<char> pages(std::size_t bytes);
};

TableStore& tableStore();
/// A program may set one before its first solve. Tables last as long as the process, and the store must too.
void setTableStore(TableStore& store);

}  // namespace cubelens
