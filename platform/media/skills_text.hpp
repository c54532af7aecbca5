#pragma once

#include "data/error.hpp"
#include "workflow/skills.hpp"

namespace cubelens {

std::string skillsText(const Skills& skills);
/// An empty text is that of someone who has not begun.
Result<Skills> parseSkills(std::string_view text);

}  // namespace cubelens
